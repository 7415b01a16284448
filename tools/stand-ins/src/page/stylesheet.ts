import { BASE_STYLES } from './base-styles';

export const STYLESHEET = `${BASE_STYLES}
h2 {
  font-size: 1.25rem;
  font-weight: 600;
  line-height: 1.3;
}
h1 span {
  margin-right: 0.5rem;
  color: var(--accent);
  font:
    500 1.375rem/1.25 Fraunces,
    Georgia,
    serif;
}

header {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 2rem;
  align-items: center;
  justify-content: space-between;
  padding: 1rem;
  border-bottom: 1px solid var(--line);
}
h1 {
  font-size: 1rem;
  font-weight: 500;
}
header p,
#status:not(:empty) {
  padding: 0.375rem 0.75rem;
  border-radius: 0.5rem;
  background: #fbefd6;
  color: #7d4e08;
  font-size: 0.875rem;
}
#status:not(:empty) {
  margin: 0 1rem 1rem;
  background: #fcebe8;
  color: #a62a22;
}
main {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.25rem 0.5rem;
  padding: 1rem;
}
label {
  grid-column: 1 / -1;
  font-size: 0.875rem;
  font-weight: 600;
}
input,
.button {
  min-height: 2.75rem;
  padding: 0 1rem;
  border: 1px solid #968a88;
  border-radius: 0.75rem;
  background: #fff;
  color: inherit;
  font: inherit;
}
.button {
  display: inline-flex;
  align-items: center;
  border-radius: 1.375rem;
  font-size: 0.875rem;
  font-weight: 600;
  text-decoration: none;
  cursor: pointer;
}
.button:hover,
li a:hover {
  background: #f2ebe0;
}

.count {
  padding: 0 1rem 0.5rem;
}
.count,
.meta,
.recipient,
dl {
  color: var(--muted);
  font-size: 0.875rem;
}
ul {
  padding: 0;
  list-style: none;
}
li a {
  display: grid;
  gap: 0.125rem;
  padding: 0.75rem 1rem;
  border-top: 1px solid var(--line);
  color: inherit;
  text-decoration: none;
}
li a[aria-current='true'] {
  background: #fff;
  box-shadow: inset 3px 0 var(--accent);
}
li strong {
  display: -webkit-box;
  overflow: hidden;
  font-weight: 600;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.meta {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 0.125rem;
}
.kind {
  padding: 0.0625rem 0.5rem;
  border-radius: 1rem;
  background: var(--soft);
  color: var(--accent);
  font-size: 0.8125rem;
  font-weight: 600;
}
.kind.sms {
  background: #e4f1e8;
  color: #22603f;
}
.empty {
  display: grid;
  gap: 0.75rem;
  justify-items: center;
  margin: auto;
  padding: 3rem 1.5rem;
  text-align: center;
}
.empty p {
  color: var(--muted);
}

article {
  display: flex;
  flex-direction: column;
  background: #fff;
}
.heading,
.tools {
  padding: 0 var(--gutter, 1rem);
}
.back {
  display: inline-flex;
  align-items: center;
  min-height: 2.75rem;
  font-weight: 600;
  text-decoration: none;
}
dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 0.125rem 0.75rem;
  margin: 0.5rem 0;
}
dd {
  color: var(--ink);
}
.tools {
  display: flex;
  flex-wrap: wrap-reverse;
  gap: 0 0.5rem;
  align-items: flex-start;
  border-bottom: 1px solid var(--line);
}
.tools .button {
  margin: 0.375rem 0;
}
nav {
  display: flex;
  margin-right: auto;
}
nav a {
  display: flex;
  align-items: center;
  min-height: 2.75rem;
  padding: 0 0.875rem;
  color: var(--muted);
  font-weight: 600;
  text-decoration: none;
}
nav a[aria-current='true'] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--accent);
}
iframe {
  flex: 1;
  width: 100%;
  min-height: 85dvh;
  border: 0;
}
.text {
  padding: 1.5rem var(--gutter, 1rem);
  font: inherit;
  white-space: pre-wrap;
}
.source {
  font:
    0.8125rem/1.5 ui-monospace,
    monospace;
}
.bubble {
  max-width: 24rem;
  margin: 1rem var(--gutter, 1rem);
  padding: 0.875rem 1.125rem;
  border-radius: 1.25rem 1.25rem 1.25rem 0.25rem;
  background: #f2ebe0;
}

@media (width < 50rem) {
  .reading .messages,
  main:not(.reading) article {
    display: none;
  }
}

@media (width >= 50rem) {
  main {
    grid-template-columns: 23rem minmax(0, 1fr);
  }
  .messages {
    position: sticky;
    top: 0;
    max-height: calc(100dvh - 4.125rem);
    overflow-y: auto;
  }
  article {
    --gutter: 2rem;
    border-left: 1px solid var(--line);
  }
  .heading {
    padding-top: 1.5rem;
  }
  .heading .back {
    display: none;
  }
  iframe {
    min-height: 20rem;
  }
}
`;
