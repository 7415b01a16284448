type Split<Text, By extends string> = Text extends `${infer Head}${By}${infer Rest}`
  ? Head | Split<Rest, By>
  : Text;

type Words<Text> = Exclude<Split<Split<Text, '\n'>, ' '>, ''>;

/** The fields that Stripe sends and the stand-in never fills. The compiler checks their names. */
export function nulls<Names extends string>(names: Names): Record<Words<Names>, null> {
  const entries = names.match(/\S+/g)?.map((name) => [name, null]);
  return Object.fromEntries(entries ?? []) as Record<Words<Names>, null>;
}
