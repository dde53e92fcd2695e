declare const APP_VERSION: string;
declare const BUILD_RELAY: string;

declare module '*.md' {
  const html: string;
  export default html;
}

declare module '*.md?adventure' {
  const adventure: import('./table/adventure/adventure').Adventure;
  export default adventure;
}
