/** The packages that no bundle holds: native code, and a large client that most sites never load. */
export const LOADED_APART = ['sharp', '@node-rs/argon2', '@aws-sdk/client-s3'];
