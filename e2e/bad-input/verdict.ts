import { authErrorSchema, problemSchema, type Route } from '@belle-heure/contracts';
import type { Answer } from './wire';

const INTERNALS =
  /node_modules|\.[cm]?[jt]sx?:\d|\/(tmp|home|usr|dist)\/|\b(SELECT|INSERT|violates|syntax)\b|[a-z]Error\b|\b(FST|ERR)_|\[object |\bundefined\b|\bNaN\b|Invalid Date/;
const ENGLISH =
  /\b(invalid|expected|unexpected|received|required|must|cannot|failed|unknown|unsupported|unauthorized|forbidden|missing|should|bad|the|is|not|too|of|to|be)\b/i;

export function jsonIn({ text }: Answer): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A refusal's code and sentences, if it has the usual shape. */
export function refusalIn(route: Route, answer: Answer): { code: string; said: string[] } | null {
  const json = jsonIn(answer);
  const problem = problemSchema.safeParse(json).data;
  // An address that is too long is refused before anyone has read which protocol it belongs to.
  if (route.path.startsWith('/auth/v1/') && answer.status !== 431) {
    const error = authErrorSchema.safeParse(json).data;
    if (!error) return null;
    return {
      code: error.error_code,
      said: [error.msg, ...Object.values(error.errors ?? {}).flat()],
    };
  }
  if (problem?.status !== answer.status || !answer.type.includes('problem+json')) return null;
  return {
    code: problem.code,
    said: [problem.detail, ...Object.values(problem.errors ?? {}).flat()],
  };
}

/** React marks so a part of the page whose rendering threw. */
function faultOfPage({ text }: Answer): string | undefined {
  if (!text.includes('<html lang="fr"') || text.includes('<!--$!-->')) return 'a broken page';
  const leak = INTERNALS.exec(text.replace(/<script.*?<\/script>|<[^>]*>/gs, ' '));
  return leak ? `a page that shows ${leak[0]}` : undefined;
}

/** What is wrong with an answer, if anything is. */
export function faultOf(route: Route, answer: Answer): string | undefined {
  const { status, type, text } = answer;
  if (status === 0) return `no answer: ${text}`;
  if (status >= 500) return `status ${status}`;
  if (type.startsWith('text/html') && !/^\/(api|auth\/v1)\//.test(route.path)) {
    return faultOfPage(answer);
  }
  if (status < 400) {
    const issue = status < 300 && route.response?.safeParse(jsonIn(answer)).error?.issues[0];
    return issue ? `a reply outside its contract at ${issue.path.join('.')}` : undefined;
  }
  const refusal = refusalIn(route, answer);
  if (!refusal) return `a ${status} of another shape: ${text.slice(0, 100)}`;
  if (INTERNALS.test(text)) return `a leak: ${text.slice(0, 300)}`;
  const foreign = refusal.said.find((it) => ENGLISH.test(it));
  return foreign === undefined ? undefined : `not French: ${foreign}`;
}
