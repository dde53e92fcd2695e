/** The take-home page's whole style. It uses the device's own typefaces, so that the file needs nothing else. */
export const STYLE = `
:root { color-scheme: light dark; --page: #e7dcc3; --ground: #faf4e4; --raised: #fffcf3; --ink: #26221a; --soft: #62584a;
  --line: #ddd0b2; --accent: #7c5210; --felt: #164637; --on-felt: #f8f0dc; --brass: #efca76 }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #0a100e; --ground: #171d1b; --raised: #212927; --ink: #efe7d4; --soft: #b3ab96; --line: #323c38;
    --accent: #e3ba62; --felt: #0f3027 }
}
* { box-sizing: border-box; margin: 0; padding: 0 }
html { background: var(--page); -webkit-text-size-adjust: 100% }
body { max-width: 44rem; margin: auto; background: var(--ground); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif;
  overflow-wrap: anywhere }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 1rem; padding: 1.5rem 1rem; background: var(--felt);
  color: var(--on-felt); border-bottom: 3px solid var(--brass) }
header div { flex: 1 1 10rem }
header p { margin-top: .25rem; color: var(--brass); font-style: italic }
img { width: 5.5rem; height: 5.5rem; border: 2px solid var(--brass); border-radius: 50%; object-fit: cover }
h1, header p, strong, .recap { font-family: 'Iowan Old Style', Palatino, Georgia, serif }
h1 { font-size: 1.75rem; line-height: 1.15 }
h2 { margin-bottom: .5rem; color: var(--accent); font: 700 .8rem system-ui, sans-serif; letter-spacing: .1em;
  text-transform: uppercase; break-after: avoid }
section, footer { padding: 1.25rem 1rem 0 }
ul { list-style: none }
li { padding: .4rem 0; border-top: 1px solid var(--line); break-inside: avoid }
p { white-space: pre-wrap }
li p, footer { color: var(--soft); font-size: .875rem }
.tiles { display: flex; flex-wrap: wrap; gap: .4rem }
.tiles li { display: flex; flex: 1 1 20%; flex-direction: column; max-width: 100%; padding: .5rem .3rem;
  border: 1px solid var(--line); border-radius: .75rem; background: var(--raised); font-size: .8rem; text-align: center;
  overflow-wrap: break-word }
.tiles li.described { flex-basis: 100%; padding-inline: .75rem }
.tiles b { font-weight: inherit }
strong { margin-top: auto; font-size: 1.5rem; line-height: 1.2 }
.recap { padding-left: .75rem; border-left: 3px solid var(--brass) }
.recap p + p { margin-top: .4rem }
footer { padding-bottom: 1.5rem; text-align: center }
@media print {
  :root { color-scheme: light; --page: #fff; --ground: #fff; --raised: #fff; --felt: #fff; --on-felt: #000; --brass: #7c5210;
    font-size: 11.5pt }
  body { max-width: none }
  main { columns: 2 }
}
`;
