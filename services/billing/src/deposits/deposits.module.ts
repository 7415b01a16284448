import { Module } from '@nestjs/common';
import { BookingDecisions } from './booking-decisions';
import { ClientDeposits } from './client-deposits';
import { DepositCharges } from './deposit-charges';
import { DepositLedger } from './deposit-ledger';
import { DepositSettlement } from './deposit-settlement';
import { DepositWatch } from './deposit-watch';
import { DepositsController } from './deposits.controller';
import { OpenRefunds } from './open-refunds';

@Module({
  controllers: [DepositsController],
  providers: [
    BookingDecisions,
    ClientDeposits,
    DepositCharges,
    DepositLedger,
    DepositSettlement,
    DepositWatch,
    OpenRefunds,
  ],
})
export class DepositsModule {}
