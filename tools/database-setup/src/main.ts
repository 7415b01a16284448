import { runCommand } from '@belle-heure/service-kit/process';
import { setUpDatabase } from './set-up-database';

runCommand(() => setUpDatabase(process.env));
