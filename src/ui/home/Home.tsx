import { type ReactNode, useEffect } from 'react';
import { cardById } from '../../rules/cards/decks';
import { Address } from '../../store/device/address';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { useSelect, useStore } from '../controls/stores';
import { InstallOffer, IosNote } from '../help/InstallOffer';
import { CardFace } from '../pieces/CardFace';
import { Die } from '../pieces/Die';
import { NoRoomInBin } from './TableBin';
import { TableList } from './TableList';

const NewTableDialog = onDemand(async () => (await import('./NewTableDialog')).NewTableDialog, { prefetch: true });

const CARDS = [
  ['playing:spades:7:1', '-rotate-12 translate-y-1.5'],
  ['playing:diamonds:3:1', '-mx-4'],
  ['playing:hearts:10:1', 'rotate-12 translate-y-1.5'],
] as const;

const OTHER_DECKS = [
  ['/try/superhero', 'Try Superhero'],
  ['/try/fantasy', 'Try Fantasy'],
] as const;

const ImportDialog = onDemand(async () => (await import('../files/ImportDialog')).ImportDialog);
const RulesDialog = onDemand(async () => (await import('../help/RulesDialog')).RulesDialog);

function HomeDialogs(): ReactNode {
  const address = useStore(Address);
  const { path, route } = useSelect(Address, (state) => state);
  const onClose = (): void => address.go('/', true);
  switch (route.screen === 'home' && route.dialog) {
    case 'new':
      return <NewTableDialog onClose={onClose} />;
    case 'import':
      return <ImportDialog onClose={onClose} />;
    case 'rules':
      return <RulesDialog onClose={onClose} />;
    case 'character':
      return <ImportDialog key={path} source={`#${path}`} onClose={onClose} />;
    default:
      return null;
  }
}

/** The first screen: this device's tables, and the ways to start one. */
export function Home(): ReactNode {
  const address = useStore(Address);
  useEffect(() => void (document.title = 'Saga Table'), []);
  const game = (name: string, about: string, route: string, action: string, drawing: ReactNode): ReactNode => (
    <div className="flex flex-col gap-3 rounded-2xl border bg-black/15 p-5 text-center returning:contents">
      <div className="flex h-20 items-center justify-center *:min-w-0 *:shrink sm:h-28 returning:hidden">{drawing}</div>
      <p className="hint flex-1 returning:hidden">
        <strong className="title text-lg text-ink">{name}</strong> {about}
      </p>
      <Button
        className="button primary min-h-12 text-base returning:min-h-[44px] returning:border-transparent returning:bg-transparent returning:bg-none returning:text-sm returning:text-accent returning:shadow-none"
        once
        onClick={() => address.go(route)}
      >
        {action}
      </Button>
    </div>
  );
  return (
    <main className="felt lamplit relative h-dvh overflow-y-auto">
      <div className="mx-auto max-w-3xl space-y-5 px-5 pt-[max(2rem,env(safe-area-inset-top))] pb-10 sm:space-y-8 sm:pt-[12vh]">
        <header className="space-y-2 text-center sm:space-y-4">
          <h1 className="title text-4xl sm:text-6xl returning:text-3xl">Saga Table</h1>
          <p className="mx-auto max-w-lg text-soft sm:text-lg returning:hidden">
            Character sheets, dice, cards and exact odds for two role-playing games, all kept on your own device.
          </p>
        </header>
        <IosNote />
        <TableList />
        <NoRoomInBin />
        <HomeDialogs />
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 returning:flex returning:flex-wrap returning:justify-center returning:gap-0">
          {game('Saga', 'counts successes in a pool of dice.', '/try/dice', 'Try the dice game', [
            <Die key={6} sides={6} face={5} tone="static" className="size-14 -rotate-12 sm:size-18" />,
            <Die key={12} sides={12} face={11} className="mx-2 size-18 sm:size-22" />,
            <Die key={8} sides={8} face={8} tone="raise" className="size-16 rotate-6 sm:size-20" />,
          ])}
          {game(
            'SAGA',
            'plays cards from a hand, and flips for trumps.',
            '/try/cards',
            'Try the card game',
            CARDS.map(([id, tilt]) => <CardFace key={id} card={cardById(id)} className={`w-14 sm:w-18 ${tilt}`} />),
          )}
        </div>
        <div className="-mt-3 flex flex-wrap justify-center sm:-mt-5">
          {OTHER_DECKS.map(([route, action]) => (
            <Button
              key={route}
              className="button border-transparent bg-transparent bg-none text-sm text-accent shadow-none"
              once
              onClick={() => address.go(route)}
            >
              {action}
            </Button>
          ))}
        </div>
        <div className="flex flex-wrap justify-center gap-2">
          <Button onClick={() => address.go('/new')}>New table</Button>
          <Button onClick={() => address.go('/join')}>Join a table</Button>
          <Button onClick={() => address.go('/import')}>Import</Button>
          <Button onClick={() => address.go('/rules')}>Rules</Button>
        </div>
        <p className="hint text-center">Import opens an adventure, a character or a backup.</p>
        <InstallOffer />
      </div>
    </main>
  );
}
