import { Column, Entity, PrimaryColumn } from 'typeorm';

export interface PublicJwk {
  kid: string;
  kty: string;
  alg: string;
  [member: string]: string;
}

@Entity('signing_key')
export class SigningKey {
  @PrimaryColumn('text') kid!: string;
  @Column('jsonb') publicKey!: PublicJwk;
  /** PKCS #8, inside a JWE whose key derives from IDENTITY_SECRET. */
  @Column('text') sealedPrivateKey!: string;
  /** It signs from then until the next key's turn. */
  @Column('timestamptz') signsFrom!: Date;
  @Column('timestamptz') createdAt!: Date;
}
