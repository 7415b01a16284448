/** The readable address of an establishment's page. Its slug never changes. */
export function establishmentPath({ slug }: { slug: string }): string {
  return `/etablissements/${slug}`;
}

export function articlePath({ slug }: { slug: string }): string {
  return `/blog/${slug}`;
}
