import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';

export interface TotpEnrolment {
  qr_code: string;
  secret: string;
  uri: string;
}

/** SHA-1, 6 digits and 30 seconds: the only choices that every authenticator app honours. */
export function newTotp(issuer: string, label: string): TotpEnrolment {
  // A colon is what parts the issuer from the label.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label, secret: new Secret() });
  const uri = totp.toString();
  return { uri, secret: totp.secret.base32, qr_code: renderSVG(uri, { border: 4, pixelSize: 4 }) };
}

/** The step of a code, if it is within one of now and later than the last one accepted. */
export function acceptedStep(
  code: string,
  { secret, lastStep }: { secret: string; lastStep: number | null },
  now: Date,
): number | null {
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  if (drift === null) return null;
  const step = totp.counter({ timestamp }) + drift;
  return lastStep === null || step > lastStep ? step : null;
}
