import type { z } from 'zod';
import type { ApiRoutes } from '../api-routes';
import type { RequestOf, ResponseOf } from '../http/route';
import type { SecondFactorStep } from '../identity/factor-options';
import type { AuthFactor, AuthSession } from '../identity/session';
import type { ProviderRole, Role } from '../identity/account-options';
import type { ProfessionalSignUp } from '../identity/professional-sign-up';
import type { signUpSchema } from '../identity/sign-up';
import type { ParcelMount, ParcelName, Parcels } from './parcels';

/** Raised only by a change that would break a released remote. Additions keep the number. */
export const SHELL_CONTRACT_VERSION = 1;

/** The shell's global function that gives the hash of a release's file, from its address. */
export const INTEGRITY_GLOBAL = 'belleHeureIntegrity';

export interface SessionUser {
  id: string;
  email: string;
  username: string;
  role: Role;
  providerId: string | null;
  providerRole: ProviderRole | null;
  staffId: string | null;
}

/** A sign-in that still owes its second factor. Until then, its user is a visitor. */
export interface PendingSignIn {
  due: SecondFactorStep;
  email: string;
  factors: AuthFactor[];
}

export type SessionState =
  | { status: 'loading' }
  | { status: 'anonymous'; pending?: PendingSignIn }
  | { status: 'signed-in'; user: SessionUser };

/** What the shell's calls reject with: an `Error` named `ApiError` that has these members. */
export interface ApiFailure {
  /** 0 when no answer came. */
  status: number;
  code: string;
  /** In French, fit to show. */
  message: string;
  fieldErrors: Record<string, string[]>;
  /** The body of the answer, for the members that some codes add. */
  problem: Record<string, unknown>;
}

/** The routes that answer a session. */
export type SessionRoute = {
  [Key in keyof ApiRoutes]: ResponseOf<ApiRoutes[Key]> extends AuthSession ? Key : never;
}[keyof ApiRoutes];

/** A call that resolves may have left the sign-in pending: `getSession` says. */
export interface ShellAuth {
  signIn: (credentials: { email: string; password: string }) => Promise<SessionUser>;
  signUp: (account: z.input<typeof signUpSchema>) => Promise<SessionUser>;
  signUpProfessional: (account: ProfessionalSignUp) => Promise<SessionUser>;
  /** Calls a route with the current token, if any, and adopts the session that it answers. */
  openSession: <Key extends SessionRoute>(
    route: Key,
    request: Omit<RequestOf<ApiRoutes[Key]>, 'headers'>,
  ) => Promise<SessionUser>;
  /** Like `getAccessToken`, but of a pending sign-in too. */
  getFirstFactorToken: () => Promise<string | null>;
  /** Ends a pending sign-in in every tab, and stays on the page. */
  cancelSignIn: () => Promise<void>;
  /** Reads the sign-in again, after something has changed its role. */
  refresh: () => Promise<void>;
  /** Ends the sign-in in every tab, and returns to the home page. */
  signOut: () => Promise<void>;
}

export interface Notice {
  tone: 'success' | 'error';
  message: string;
}

export interface ShellEvents {
  /** From the shell: `getSession` has another answer. */
  'session-changed': SessionState;
  /** From a remote: the page at this path is on screen, so focus and scroll can follow. */
  'page-shown': { pathname: string };
  /** From messaging: a booking of the user's establishment was made or changed, by anyone. */
  'booking-changed': { bookingId: string };
  /** From messaging: the blocks, hours, absences or staff of the user's establishment changed. */
  'agenda-changed': Record<string, never>;
  /** From messaging: the live connection is back, and its events were lost meanwhile. */
  'live-resumed': Record<string, never>;
}

/** All that a remote knows of the shell. */
export interface ShellApi {
  contractVersion: number;
  getSession: () => SessionState;
  /** Null for a visitor, and when identity does not answer promptly. Never rejects. */
  getAccessToken: () => Promise<string | null>;
  /** After a 401: a token other than the refused one, or null if nobody is signed in. */
  renewAccessToken: (refused: string | null) => Promise<string | null>;
  auth: ShellAuth;
  /** Within the site: an address elsewhere leads to the home page. */
  navigate: (to: string, options?: { replace?: boolean }) => void;
  notify: (notice: Notice) => void;
  emit: <Name extends keyof ShellEvents>(name: Name, detail: ShellEvents[Name]) => void;
  /** Returns the function that stops listening. */
  on: <Name extends keyof ShellEvents>(
    name: Name,
    listener: (detail: ShellEvents[Name]) => void,
  ) => () => void;
  /** Loads a parcel from whichever remote exposes it. Returns the function that unmounts it. */
  mountParcel: <Name extends ParcelName>(
    name: Name,
    mount: ParcelMount<object, Parcels[Name]>,
  ) => () => void;
}

/** The props of a remote's lifecycles. The library has no DOM types, hence the parameter. */
export interface RemoteProps<Container> {
  name: string;
  shell: ShellApi;
  domElement: Container;
  /** Whether a path is this remote's to show. */
  ownsPath: (pathname: string) => boolean;
  /** Present when `domElement` holds this remote's server HTML, which is then hydrated. */
  serverRendered?: { data: unknown };
  /** To call if its own code breaks, which counts against its release. An API's refusal does not. */
  onError: (error: unknown) => void;
}

/** What a remote exposes as `./app`: single-spa's lifecycles. */
export interface RemoteLifecycles<Container> {
  bootstrap?: (props: RemoteProps<Container>) => Promise<void>;
  mount: (props: RemoteProps<Container>) => Promise<void>;
  unmount: (props: RemoteProps<Container>) => Promise<void>;
}

export interface ParcelProps<Container, Input> {
  shell: ShellApi;
  domElement: Container;
  input: Input;
  /** To call if it breaks, so that its host shows the fallback. */
  onError: (error: unknown) => void;
}

/** What a remote exposes as `./parcels/<name>`. One parcel may be mounted in several places. */
export interface ParcelLifecycles<Container, Input> {
  mount: (props: ParcelProps<Container, Input>) => Promise<void>;
  unmount: (props: ParcelProps<Container, Input>) => Promise<void>;
}
