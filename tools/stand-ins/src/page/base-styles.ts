/** Text, so that the pages need no browser build. Their colours and fonts are the site's. */
export const BASE_STYLES = `
@font-face {
  font-family: Fraunces;
  font-weight: 500;
  src: url(/assets/fraunces.woff2);
  font-display: swap;
}
@font-face {
  font-family: Figtree;
  font-weight: 300 900;
  src: url(/assets/figtree.woff2);
  font-display: swap;
}
:root {
  --ground: #faf7f2;
  --ink: #211a1d;
  --muted: #665b5f;
  --line: #e7dfd4;
  --accent: #7a2e4d;
  --soft: #f6e9ec;
}
* {
  box-sizing: border-box;
  margin: 0;
}
body {
  display: flex;
  flex-direction: column;
  min-height: 100dvh;
  background: var(--ground);
  color: var(--ink);
  font:
    1rem/1.45 Figtree,
    Arial,
    sans-serif;
  overflow-wrap: anywhere;
}
a {
  color: var(--accent);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
`;
