import { fireEvent } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { File } from 'node:buffer';
import { until } from '../until';
import { inOneInstant, pause } from './clock';
import { findAll, findOne, labelOf, textOf } from './find';
import { settle } from './settle';

/**
 * A person at one part of the screen. While a dialog is open, buttons and fields are looked for in it.
 * Each deed waits for its control and then for the apps to settle, so what follows can be read at once.
 */
export function userAt(body, scope = () => body) {
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0, skipHover: true });
  const front = () => (scope() === body && findAll(body, 'dialog').at(-1)) || scope();
  const one = (role, name) => findOne(scope(), role, name);
  const find = (target) => (target instanceof Element ? target : at.button(target));
  const live = (target) =>
    until(() => {
      const found = find(target);
      if (found.matches('[aria-disabled=true], :disabled')) throw new Error(`${labelOf(found)} is inactive.`);
      return found;
    });

  const at = {
    one,
    all: (role, name) => findAll(scope(), role, name),
    texts: (role, name) => at.all(role, name).map(textOf),
    text: () => textOf(scope()),
    /** The same helpers, for the one element with this role and name. */
    in: (role, name) => userAt(body, () => one(role, name)),
    dialog: () => userAt(body, () => findAll(body, 'dialog').at(-1)),
    button: (name) => findOne(front(), 'button', name),
    field: (name) => findOne(front(), 'field', name),

    sheet: () => at.in('article', 'Character sheet'),
    stage: () => at.in('group', 'Result'),
    said: () => textOf(one('status', 'Latest result')),
    /** The log's items, newest first, which on screen is from the bottom up. */
    log: () => at.in('log').texts('listitem').reverse(),
    /** Writes in the log, for the readers that `choice` names. */
    async write(text, choice) {
      await at.fill('Write in the log', text);
      if (choice) await at.select('Who reads it', choice);
      await at.tap(/^Add (note|scene)$/);
    },
    queue: () => at.all('list', 'Open actions').flatMap((list) => findAll(list, 'listitem').map(textOf)),
    hand: () => at.in('group', 'Hand').all('button').map(labelOf),

    /** Taps buttons by name, or elements, one after another. */
    async tap(...targets) {
      for (const target of targets) {
        await user.click(await live(target));
        await settle();
      }
    },
    /** Two taps of a finger in one place, with no pause. `under` is what lies there by the second, if that is something else. */
    async doubleTap(target, under) {
      const element = await live(target);
      pause();
      await inOneInstant(async () => {
        await user.pointer({ keys: '[TouchA]', target: element });
        await settle();
        await user.pointer({ keys: '[TouchA]', target: under ? find(under) : element });
      });
      await settle();
    },
    /** Replaces a field's text in one go. */
    async fill(name, text) {
      await user.clear(await until(() => at.field(name)));
      if (text) await user.paste(text);
      await settle();
    },
    /** Presses keys, in user-event's notation, wherever the focus is. */
    async type(keys) {
      pause();
      await user.keyboard(keys);
      await settle();
    },
    /** Picks an option by its text or its value. */
    async select(name, option) {
      const field = await until(() => at.field(name));
      await user.selectOptions(field, [...field.options].find((each) => textOf(each) === option) ?? option);
      await settle();
    },
    check: async (name) => at.tap(await until(() => at.field(name))),
    /** Changes tab on a phone. */
    show: (tab) => at.in('navigation', 'Table').tap(new RegExp(`^${tab}`)),
    /** Turns to a character: a hero in the party, if that is on screen, or anyone above the sheet. */
    async choose(character) {
      const heroes = at.all('navigation', 'Party').flatMap((party) => findAll(party, 'button'));
      const hero = heroes.find((each) => labelOf(each).split(', ')[0] === character);
      await (hero ? at.tap(hero) : at.in('navigation', 'Characters').tap(character));
    },
    pick: (difficulty) =>
      at
        .in('group', 'Difficulty')
        .tap(new RegExp(typeof difficulty === 'number' ? `^Difficulty ${difficulty}\\b` : `^${difficulty}`)),
    /** Sets a difficulty for dice that is not among those on show. */
    async pickOther(difficulty) {
      await at.tap('Other number');
      await at.fill('Difficulty', String(difficulty));
      await at.tap('Set');
    },
    takeCard: (name) => at.tap(at.in('group', 'Hand').all('button', new RegExp(`^${name}`))[0]),
    /** Opens the newest entry of the log to its steps. */
    unfold: () =>
      at.tap(
        at
          .in('log')
          .all('listitem')
          .flatMap((item) => findAll(item, 'button')[0] ?? [])
          .at(-1),
      ),
    async chooseFile(text, name = 'backup.json') {
      const input = await until(() => at.field(/^Choose a file/));
      fireEvent.change(input, { target: { files: [new File([text], name)] } });
      await settle();
    },
    async dropFile(text, name) {
      const dataTransfer = { files: [new File([text], name)] };
      front().dispatchEvent(Object.assign(new Event('drop', { bubbles: true }), { dataTransfer }));
      await settle();
    },
  };
  return at;
}
