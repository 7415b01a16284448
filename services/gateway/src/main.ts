import { runProcess } from '@belle-heure/service-kit/process';
import { startGateway } from './gateway';

runProcess(() => startGateway(process.env));
