// The taps that `screens.js` times, on a phone.

const DIALOG = 'dialog[open]';

/**
 * A row: `reach` is tapped once, `before` and `after` in each round, and `leave` at the end. The time runs from the tap
 * on `control` until the page has painted a new match for `shows`.
 */
const step = (name, control, shows, more) => ({
  name,
  control,
  shows,
  before: [],
  after: [],
  reach: [],
  leave: [],
  ...more,
});
const dialog = (name, more, shows = DIALOG) => step(name, name, shows, { after: ['Close'], ...more });
const inMenu = (name, shows) => dialog(name, { before: ['Menu'] }, shows);
const inRoster = (name, shows) => dialog(name, { reach: ['Roster'], leave: ['Close'] }, shows);
const onTab = (tab) => ({ reach: [tab], leave: ['Sheet'] });
const underMore = (name) => dialog(name, { reach: ['GM', 'More'], leave: ['Sheet'] });
const tab = (name, shows) => step(`${name} tab`, name, shows, { after: ['Sheet'] });
const EDITOR = step('Edit', 'Edit', '[aria-label="Edit sheet"]', { after: ['Done'] });

const AT_REST = [
  tab('Scene', 'article[aria-label=Page] p'),
  tab('GM', '[aria-label=Difficulty]'),
  tab('Log', '[role=log] li'),
  step('Sheet tab', 'Sheet', '[data-main]', { before: ['Log'] }),
  EDITOR,
  step('Done', 'Done', '[data-main]', { before: ['Edit'] }),
  step('Another hero', /^Bram/, '[aria-label="Character sheet"]', { after: [/^Wren/] }),
  step('Roll, to the dice shown', 'Roll', '[data-done]', { before: [/^Notice/] }),
  dialog('Declare', { reach: [/^Dodge/] }),
  step('Spend experience', /^Spend experience/, DIALOG, { after: ['Close'] }),
  dialog('History'),
  dialog('Give'),
  dialog('Make a character'),
  dialog('Roster'),
  inRoster('Paste characters'),
  inRoster('Encounters'),
  inRoster('Template'),
  dialog('New encounter', { reach: ['Roster', 'Encounters'], leave: ['Close', 'Close'] }),
  step('Next page', 'Next page', 'article[aria-label=Page] p', { ...onTab('Scene'), after: ['Previous page'] }),
  step('Pages', /^Pages: /, DIALOG, { ...onTab('Scene'), after: ['Close'] }),
  step('Edit the page', 'Edit the page', '[aria-label=Scene] textarea', {
    ...onTab('Scene'),
    after: ['Done editing the page'],
  }),
  dialog('Call for a test', onTab('GM')),
  dialog('Start a fight', onTab('GM')),
  dialog('Add a clock', onTab('GM')),
  underMore('Contest'),
  underMore('Secret dice'),
  underMore('Ask yes or no'),
  step('Search the log', 'Search and filter', '[role=search]', { ...onTab('Log'), after: ['Search and filter'] }),
  dialog('Face counts', onTab('Log')),
  dialog('Menu'),
  inMenu('End the session', `${DIALOG} textarea`),
  ...['Continue on another device', 'Table settings', 'Backups', 'Import', 'Export journal'].map((name) =>
    inMenu(name),
  ),
  ...['Rules', 'Export character', 'Keyboard shortcuts'].map((name) => inMenu(name)),
  dialog('Invite players', {}, `${DIALOG} input`),
];

const IN_A_FIGHT = [
  step('Fight tab', 'Fight', '[aria-label=Order]', { before: ['Sheet'] }),
  step('Choose a target', /^Goblin 1,/, undefined, { after: [/^Goblin 1,/] }),
  step('Attack, to the dice shown', 'Roll', '[data-done]', { before: [/^Goblin 2,/] }),
  step('Next turn', 'Next turn', '[aria-label=Order] [aria-current]'),
  ...['Damage or heal', 'Condition', 'Fighter', 'Add fighters', 'Order'].map((name) => dialog(name)),
  step('Forecast', /^Forecast/, DIALOG, { after: ['Close'] }),
];

const WITH_CARDS = [
  { ...EDITOR, name: 'Edit, cards' },
  { ...tab('GM', '[aria-label=Difficulty]'), name: 'GM tab, cards' },
  { ...tab('Log', '[role=log] li'), name: 'Log tab, cards' },
  { ...inMenu('Table settings'), name: 'Table settings, cards' },
  { ...dialog('Start a fight', onTab('GM')), name: 'Start a fight, cards' },
];

export const TOURS = [
  { game: 'dice', fight: false, steps: AT_REST },
  { game: 'dice', fight: true, steps: IN_A_FIGHT },
  { game: 'cards', fight: false, steps: WITH_CARDS },
];
