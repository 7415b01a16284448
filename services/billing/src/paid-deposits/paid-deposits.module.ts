import { Module } from '@nestjs/common';
import { AdminDeposits } from './admin-deposits';
import { PaidDeposits } from './paid-deposits';
import { PaidDepositsController } from './paid-deposits.controller';

@Module({ controllers: [PaidDepositsController], providers: [PaidDeposits, AdminDeposits] })
export class PaidDepositsModule {}
