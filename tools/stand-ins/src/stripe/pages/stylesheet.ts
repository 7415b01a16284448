import { BASE_STYLES } from '../../page/base-styles';

export const STYLESHEET = `${BASE_STYLES}
:focus-visible {
  outline-offset: 2px;
}
header {
  padding: 0.625rem 1rem;
  background: #fdeec8;
  color: #5c3d00;
  font-size: 0.875rem;
  text-align: center;
}
main {
  display: grid;
  gap: 1.25rem;
  align-items: start;
  width: min(100%, 32rem);
  margin-inline: auto;
  padding: 1.25rem 1rem 2rem;
}
section,
form,
fieldset {
  display: grid;
  gap: 0.625rem;
}
h1 {
  font: 500 1.625rem/1.2 Fraunces, Georgia, serif;
}
.seller {
  color: var(--accent);
  font-weight: 600;
}
.price {
  font-size: 2rem;
  font-weight: 600;
  line-height: 1.2;
}
.price span,
.note,
dt,
small {
  color: var(--muted);
  font-size: 0.9375rem;
  font-weight: 400;
}
dl div {
  display: flex;
  gap: 1rem;
  align-items: baseline;
  justify-content: space-between;
  padding-block: 0.375rem;
  border-top: 1px solid var(--line);
}
dt {
  flex: none;
}
dd {
  text-align: right;
}
.panel {
  padding: 1rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: #fff;
}
fieldset {
  gap: 0.5rem;
  min-width: 0;
  margin-bottom: 0.25rem;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: 0.5rem;
  padding: 0;
  font-weight: 600;
}
label {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  padding: 0.5rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: 0.625rem;
  cursor: pointer;
}
label:has(:checked) {
  border-color: var(--accent);
  background: var(--soft);
}
input {
  flex: none;
  width: 1.125rem;
  height: 1.125rem;
  accent-color: var(--accent);
}
small {
  display: block;
  font-size: 0.8125rem;
}
.button {
  display: grid;
  place-items: center;
  min-height: 2.875rem;
  padding: 0 1rem;
  border: 1px solid var(--accent);
  border-radius: 2rem;
  background: var(--accent);
  color: #fff;
  font: inherit;
  font-weight: 600;
  text-decoration: none;
  cursor: pointer;
}
.secondary,
.quiet {
  background: none;
  color: var(--accent);
}
.quiet {
  border: 0;
  font-weight: 400;
  text-decoration: underline;
}
[role='alert'] {
  padding: 0.625rem 0.75rem;
  border-radius: 0.625rem;
  background: #fbe9e7;
  color: #8f1d14;
}
@media (min-width: 52rem) {
  main {
    padding-top: 4rem;
  }
  main:has(form) {
    grid-template-columns: 1fr 1fr;
    gap: 4rem;
    width: min(100%, 56rem);
  }
  .panel {
    padding: 1.5rem;
  }
}
`;
