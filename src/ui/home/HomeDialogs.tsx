import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { ImportDialog } from '../files/ImportDialog';
import { RulesDialog } from '../help/RulesDialog';
import { goTo } from '../routes';
import { NewTableDialog } from './NewTableDialog';

const goHome = (): void => goTo('/', true);

export function HomeDialogs(): ReactNode {
  return (
    <Switch>
      <Route path="/new">
        <NewTableDialog onClose={goHome} />
      </Route>
      <Route path="/import">
        <ImportDialog onClose={goHome} />
      </Route>
      <Route path="/rules">
        <RulesDialog onClose={goHome} />
      </Route>
      <Route path="/character/*">
        {(params) => <ImportDialog key={params['*']} source={location.href} onClose={goHome} />}
      </Route>
    </Switch>
  );
}
