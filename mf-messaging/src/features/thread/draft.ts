export interface Draft {
  text: string;
  /** The last send, until it is known to be stored. */
  attempt?: { id: string; text: string };
}

/** A version 4 UUID. `randomUUID` does not exist on a site served over plain HTTP. */
function newId(): string {
  const digit = (): string =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', digit);
}

/** The same text goes again under the same id, since the first try may have been stored. */
export function attemptFor({ text, attempt }: Draft): NonNullable<Draft['attempt']> {
  return { id: attempt?.text.trim() === text.trim() ? attempt.id : newId(), text };
}

/** Once message `id` is stored, what remains is whatever was typed meanwhile. */
export function withoutSent(draft: Draft, id: string): Draft {
  const { text, attempt } = draft;
  if (attempt?.id !== id) return draft;
  return {
    text: text.startsWith(attempt.text) ? text.slice(attempt.text.length).trimStart() : text,
  };
}
