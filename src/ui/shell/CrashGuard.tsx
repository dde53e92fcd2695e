import { Component, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import { Notice } from '../controls/Notice';
import { RescueButton } from '../controls/RescueButton';

interface State {
  error: Error | null;
}

function restartAtHome(): void {
  location.hash = '/';
  location.reload();
}

export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Notice title="This screen could not be drawn">
        <p role="alert">Everything that was saved is still on this device.</p>
        <p className="hint">{error.message}</p>
        <div className="flex flex-wrap justify-center gap-2">
          <RescueButton />
          <Button onClick={() => location.reload()}>Reload</Button>
          <Button onClick={restartAtHome}>Go to your tables</Button>
        </div>
      </Notice>
    );
  }
}
