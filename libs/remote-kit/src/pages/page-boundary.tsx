import { Component, type ReactNode } from 'react';
import { ApiError, isOutage } from '../api/api-error';
import { ErrorPage } from './error-page';
import { PageShown } from './page-shown';

interface PageBoundaryProps {
  address: string;
  onReset: () => void;
  children: ReactNode;
}

interface PageBoundaryState {
  failure: { error: unknown } | null;
}

/** Shows the error page in place of a page that throws, until a retry or a navigation. */
export class PageBoundary extends Component<PageBoundaryProps, PageBoundaryState> {
  override state: PageBoundaryState = { failure: null };

  static getDerivedStateFromError(error: unknown): PageBoundaryState {
    return { failure: { error } };
  }

  override componentDidUpdate(before: PageBoundaryProps, { failure }: PageBoundaryState): void {
    if (failure && before.address !== this.props.address) this.reset();
  }

  private reset(): void {
    this.props.onReset();
    this.setState({ failure: null });
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    const { error } = failure;
    // React remembers that a lazy page failed to load, so only a reload asks for it again.
    const retry = error instanceof ApiError ? () => this.reset() : () => location.reload();
    return (
      <>
        <ErrorPage
          title={isOutage(error) ? 'Cette page n’a pas pu être chargée' : undefined}
          detail={error instanceof ApiError ? error.message : undefined}
          onRetry={retry}
        />
        <PageShown />
      </>
    );
  }
}
