import { MessagePage, useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { DeadLink, isDeadLink, type WayOut } from './dead-link';

interface OneStepProps {
  ask: { icon: LucideIcon; title: string; text: string; label: string };
  act: () => Promise<unknown>;
  done: { title: string; text: string; action: ReactNode };
  ifDead: WayOut;
}

/** Acts on a click and never on opening, since mail scanners open every link. */
export function OneStep({ ask, act, done, ifDead }: OneStepProps): ReactElement {
  const { notify } = useShell();
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: act,
    onError: (failure) => {
      if (!isDeadLink(failure)) notify({ tone: 'error', message: failure.message });
    },
  });

  // The button that had the focus is gone by then.
  const page = useRef<HTMLDivElement>(null);
  const answered = isSuccess || isDeadLink(error);
  useEffect(() => {
    if (answered) page.current?.querySelector('h1')?.focus();
  }, [answered]);

  function content(): ReactElement {
    if (isDeadLink(error)) return <DeadLink error={error} {...ifDead} />;
    if (isSuccess) {
      return (
        <MessagePage icon={CircleCheck} title={done.title} status={200} actions={done.action}>
          {done.text}
        </MessagePage>
      );
    }
    const button = (
      <Button size="lg" loading={isPending} onClick={() => mutate()}>
        {ask.label}
      </Button>
    );
    return (
      <MessagePage icon={ask.icon} title={ask.title} status={200} actions={button}>
        {ask.text}
      </MessagePage>
    );
  }

  return <div ref={page}>{content()}</div>;
}
