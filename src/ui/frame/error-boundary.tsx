import { Component, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { ErrorCallout } from '../components/callout.tsx';
import { Page } from '../components/page.tsx';
import { t } from '../i18n.ts';

/** Keeps a fault in one screen from blanking the app. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Page title={t('This screen could not be shown')} lead={t('Nothing saved was lost.')}>
        <ErrorCallout
          error={this.state.error}
          actions={<Button onClick={() => location.reload()}>{t('Reload')}</Button>}
        />
      </Page>
    );
  }
}
