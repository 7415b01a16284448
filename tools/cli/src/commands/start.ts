import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@belle-heure/demo-data';
import { requireSources, startStack, watchSources, type Stack } from '@belle-heure/stack';
import { Command, Option } from 'commander';
import { once } from 'node:events';
import { demoChoice } from '../demo-choice';
import { report } from '../report';
import { DATABASE_HELP, readPort, readStorage } from '../settings';

interface Flags {
  demo: boolean;
  resetDemo?: boolean;
  smallDemo?: boolean;
  watch?: boolean;
}

const HELP = `
Settings (environment):
  PORT             the site's port on 127.0.0.1 (default: 3000; 0 picks a free one)
  MAILBOX_PORT     the port of the page that shows mail and SMS (default: a free one)
  METRICS_PORT     the first of the ports where the parts serve /metrics (default: none)
  SMTP_URL         a real mail server, instead of that mailbox
  STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET
                   Stripe itself, instead of its stand-in; the demo is then not loaded
  STRIPE_CONNECT_WEBHOOK_SECRET
                   with those two, lets salons take deposits
${DATABASE_HELP}
  RATE_LIMITS      off, for load tests`;

export function startCommand(signal: AbortSignal): Command {
  return new Command('start')
    .description('build what is stale and serve the whole site on this machine')
    .addOption(new Option('--reset-demo', 'erase the demo and load it afresh').conflicts('demo'))
    .option('--small-demo', 'if the demo is loaded, load only Lyon, which is quicker')
    .option('--no-demo', 'do not load the demo data')
    .option('--watch', 'rebuild, restart and reload open pages when a source file changes')
    .addHelpText('after', HELP)
    .action((flags: Flags) => start(flags, signal));
}

async function start(flags: Flags, signal: AbortSignal): Promise<void> {
  const { demo, resetDemo, smallDemo, watch } = flags;
  if (watch) requireSources('Watch mode');
  if (process.env.APP_MODE && process.env.APP_MODE !== 'local') {
    throw new Error(
      `"start" runs in local mode only, and APP_MODE is ${process.env.APP_MODE}: unset it, or see docs/operators.md.`,
    );
  }
  const stopRequested = once(signal, 'abort');
  const stack = await startStack({
    ...readStorage(process.env),
    port: readPort(process.env, 'PORT', 3000),
    mailboxPort: readPort(process.env, 'MAILBOX_PORT', 0),
    demo: demoChoice({ demo, resetDemo }, process.env.STRIPE_SECRET_KEY),
    smallDemo,
    env: watch ? { LIVE_RELOAD: 'true' } : {},
    build: true,
    report,
    signal,
  });
  try {
    console.log(welcome(stack, watch));
    if (watch) await watchSources(stack, report, signal);
    else await Promise.race([stopRequested, stack.failed]);
    report('Stopping');
  } finally {
    await stack.stop();
  }
  if (!signal.aborted) throw new Error(`The site has stopped: see ${stack.logsFolder}.`);
}

function describeMetrics({ metricsPorts }: Stack): string[] {
  if (!metricsPorts) return [];
  const ports = Object.entries(metricsPorts).sort(([, a], [, b]) => a - b);
  return [`/metrics is on these ports: ${ports.map((pair) => pair.join(' ')).join(', ')}`];
}

function welcome(stack: Stack, watch = false): string {
  const { url, standIns, isDemo, logsFolder } = stack;
  const width = Math.max(...DEMO_ACCOUNTS.map(({ email }) => email.length));
  const accounts = [
    `Demo accounts, with the password ${DEMO_PASSWORD}`,
    ...DEMO_ACCOUNTS.map(({ label, email }) => `  ${email.padEnd(width)}  ${label}`),
    '',
  ];
  return [
    '',
    `Belle Heure is ready at ${url}`,
    standIns?.hasMailbox
      ? `The local mailbox, which shows what the site sends, is at ${standIns.url}`
      : 'There is no local mailbox, since SMTP_URL is set',
    standIns?.stripe
      ? 'Payments are simulated: no card is asked for, and no money moves'
      : 'Payments go to Stripe, since STRIPE_SECRET_KEY is set',
    ...describeMetrics(stack),
    '',
    ...(isDemo ? accounts : []),
    `Logs are in ${logsFolder}. ${watch ? 'Watching for changes. ' : ''}Ctrl-C stops everything.`,
  ].join('\n');
}
