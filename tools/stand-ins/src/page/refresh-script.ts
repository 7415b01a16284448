/** Runs in the page: fetches the list every two seconds, and leaves the open message alone. */
export const REFRESH_SCRIPT = `
const list = document.getElementById('list');
const status = document.getElementById('status');
const fresh = document.createElement('div');

function say(text) {
  if (status.textContent !== text) status.textContent = text;
}

async function refresh() {
  const reply = await fetch(list.dataset.path);
  if (!reply.ok) throw new Error(reply.statusText);
  fresh.innerHTML = await reply.text();
  if (fresh.innerHTML === list.innerHTML) return;
  const focused = list.contains(document.activeElement) && document.activeElement.id;
  list.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

list.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
setInterval(() => {
  if (document.hidden) return;
  refresh().then(
    () => say(''),
    () => say('La boîte ne répond plus : le site est sans doute arrêté.'),
  );
}, 2000);
`;
