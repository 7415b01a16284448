import { jwtVerify, SignJWT } from 'jose';
import { secretSetting } from '../process/settings';

/** Shared by the service that signs vouchers and the one that reads them. */
export const voucherSettings = { VOUCHER_SECRET: secretSetting.optional() };

/** One service's word to another, carried by a browser, which can read it but not alter it. */
export function signVoucher(
  secret: string,
  purpose: string,
  content: Record<string, unknown>,
  expiresAt: Date,
): Promise<string> {
  return new SignJWT(content)
    .setProtectedHeader({ alg: 'HS256' })
    .setAudience(purpose)
    .setExpirationTime(expiresAt)
    .sign(Buffer.from(secret));
}

/** Null for one that is altered, expired or made for another purpose. */
export function readVoucher(
  secret: string,
  purpose: string,
  voucher: string,
  now: Date,
): Promise<unknown> {
  const rules = { algorithms: ['HS256'], audience: purpose, currentDate: now };
  return jwtVerify(voucher, Buffer.from(secret), rules).then(
    ({ payload }) => payload,
    () => null,
  );
}
