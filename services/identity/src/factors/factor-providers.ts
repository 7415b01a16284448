import type { Provider } from '@nestjs/common';
import { ChallengesService } from './challenges.service';
import { FactorAccess } from './factor-access';
import { FactorSecrets } from './factor-secrets';
import { FactorsService } from './factors.service';
import { RecoveryCodesService } from './recovery-codes.service';
import { SmsCodes } from './sms-codes';
import { StaleFactorsSweep } from './stale-factors.sweep';

export const FACTOR_PROVIDERS: Provider[] = [
  ChallengesService,
  FactorAccess,
  FactorSecrets,
  FactorsService,
  RecoveryCodesService,
  SmsCodes,
  StaleFactorsSweep,
];
