export const MAX_ARTICLE_LENGTH = 30_000;
export const MAX_SLUG_LENGTH = 120;
export const MAX_POST_TAGS = 10;
