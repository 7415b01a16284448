import { useShell, type Api } from '@belle-heure/remote-kit';
import { usePlanningChange } from './queries';

interface Action<Input> {
  run: (input: Input, onSuccess?: () => void) => void;
  busy: boolean;
}

/** A change that has no form to show its outcome, which a toast then gives. */
export function usePlanningAction<Input = void>(
  change: (api: Api, input: Input) => Promise<unknown>,
  done?: string,
): Action<Input> {
  const { notify } = useShell();
  const { mutateAsync, isPending } = usePlanningChange(change);
  return {
    busy: isPending,
    // Not `mutate`'s callbacks, which are lost when the change removes the row that asked for it.
    run: (input, onSuccess) =>
      void mutateAsync(input).then(
        () => {
          if (done) notify({ tone: 'success', message: done });
          onSuccess?.();
        },
        (error: Error) => notify({ tone: 'error', message: error.message }),
      ),
  };
}
