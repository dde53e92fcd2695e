declare const APP_VERSION: string;
declare const BUILD_RELAY: string;

declare module '*.md' {
  const html: string;
  export default html;
}
