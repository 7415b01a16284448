import type { SitemapEntry } from '@belle-heure/contracts';

function element(name: string, text: string): string {
  const escaped = text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<${name}>${escaped}</${name}>`;
}

function document(root: string, lines: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...lines,
    `</${root}>\n`,
  ].join('\n');
}

export function sitemapIndexXml(origin: string, paths: string[]): string {
  const lines = paths.map((path) => `<sitemap>${element('loc', origin + path)}</sitemap>`);
  return document('sitemapindex', lines);
}

export function sitemapXml(origin: string, entries: SitemapEntry[]): string {
  const lines = entries.map(({ path, modifiedAt }) => {
    const modified = modifiedAt ? element('lastmod', modifiedAt) : '';
    return `<url>${element('loc', origin + path)}${modified}</url>`;
  });
  return document('urlset', lines);
}
