import { accessClaimsSchema, AUDIENCE } from '@belle-heure/contracts';
import { jwtVerify, type JWTVerifyGetKey } from 'jose';
import { ApiError, type Clock } from '../process';
import { actorOf, type Actor } from './actor';

export interface Bearer {
  actor: Actor;
  expiresAt: Date;
  owesSecondFactor: boolean;
}

/** Gives null for an invalid or expired token, and rejects when no key is to be had. */
export type TokenVerifier = (token: string) => Promise<Bearer | null>;

export function tokenVerifier(getKey: JWTVerifyGetKey, clock: Clock): TokenVerifier {
  return async (token) => {
    try {
      const { payload } = await jwtVerify(token, getKey, {
        algorithms: ['ES256'],
        audience: AUDIENCE,
        requiredClaims: ['exp'],
        currentDate: clock.now(),
      });
      const claims = accessClaimsSchema.parse(payload);
      return {
        actor: actorOf(claims),
        expiresAt: new Date(Number(payload.exp) * 1000),
        owesSecondFactor: claims.second_factor_due !== undefined,
      };
    } catch (error) {
      if (error instanceof ApiError) throw error;
      return null;
    }
  };
}
