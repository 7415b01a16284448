/** One of the choices, always the same for a given key, on the server and in the browser. */
export function stablePick<Choice>(choices: readonly [Choice, ...Choice[]], key: string): Choice {
  let hash = 0;
  for (const character of key) hash = (hash * 31 + character.charCodeAt(0)) % 1_000_003;
  return choices[hash % choices.length] ?? choices[0];
}
