import { runProcess } from '@belle-heure/service-kit/process';
import { serve } from './serve';

runProcess(() => serve(process.env));
