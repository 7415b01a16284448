import { SHELL_CONTRACT_VERSION, type ShellApi } from '@belle-heure/contracts';

function browserOnly(): never {
  throw new Error('The shell cannot act during server rendering.');
}

/** The shell as server rendering sees it: nobody is known, and nothing can be done. */
export const serverShell: ShellApi = {
  contractVersion: SHELL_CONTRACT_VERSION,
  getSession: () => ({ status: 'loading' }),
  getAccessToken: () => Promise.resolve(null),
  renewAccessToken: () => Promise.resolve(null),
  auth: {
    signIn: browserOnly,
    signUp: browserOnly,
    signUpProfessional: browserOnly,
    openSession: browserOnly,
    getFirstFactorToken: browserOnly,
    cancelSignIn: browserOnly,
    refresh: browserOnly,
    signOut: browserOnly,
  },
  navigate: browserOnly,
  notify: browserOnly,
  emit: browserOnly,
  on: browserOnly,
  mountParcel: browserOnly,
};
