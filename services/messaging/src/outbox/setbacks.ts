// Why a notification does not leave now. Messages are stored and logged, so they name nobody.

/** It is no longer true, or not wanted. */
export class Dropped extends Error {}

/** The other side will never take it. */
export class Refused extends Error {}

/** This one must wait: for a back-off, or until a given time. */
export class Postponed extends Error {
  constructor(
    reason: string,
    readonly until: Date | null = null,
  ) {
    super(reason);
  }
}

/** Nothing can leave by this channel at present. */
export class ChannelDown extends Error {}
