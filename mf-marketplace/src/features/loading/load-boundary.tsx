import { ErrorState } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { Component, Suspense, type ReactElement, type ReactNode } from 'react';

interface LoadBoundaryProps {
  skeleton: ReactNode;
  /** What could not be loaded. */
  errorTitle: string;
  children: ReactNode;
}

/** The loading and error states of one part of a page, which then waits and fails alone. */
export function LoadBoundary({ skeleton, errorTitle, children }: LoadBoundaryProps): ReactElement {
  const queryClient = useQueryClient();
  const forgetFailures = (): void =>
    queryClient.removeQueries({
      type: 'inactive',
      predicate: ({ state }) => state.status === 'error',
    });
  return (
    <FailureBoundary title={errorTitle} onLeave={forgetFailures}>
      <Suspense fallback={skeleton}>{children}</Suspense>
    </FailureBoundary>
  );
}

class FailureBoundary extends Component<
  { title: string; onLeave: () => void; children: ReactNode },
  { failed: boolean }
> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentWillUnmount(): void {
    if (this.state.failed) this.props.onLeave();
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const retry = (): void => {
      this.props.onLeave();
      this.setState({ failed: false });
    };
    return <ErrorState title={this.props.title} onRetry={retry} />;
  }
}
