import { sit } from '../table/sit';
import { button, expect, group, hand, said, tap, test } from './app';
import { gather } from './gather';

const board = (page) => group(page, 'Fight');
const fighter = (page, name) => button(board(page), new RegExp(`^${name},`));

for (const [game, heroes, foe] of [
  ['dice', ['Wren Ashdown', 'Bram Hollis'], 'Bridge Troll'],
  ['cards', ['Isolde Marsh', 'Tobias Finch'], 'The Ferryman'],
]) {
  test(
    `a fight with ${game} on a laptop, two phones and a shared screen`,
    { tag: '@long' },
    async ({ page: gm, device }) => {
      const { records } = sit(game);
      // No luck can drop the foe before its turn.
      Object.assign(records.sheets[2], {
        counters: [{ id: 'health', name: 'Health', value: 999, max: 999 }],
        healthId: 'health',
      });
      const { guests, stopRelay } = await gather(gm, device, records, heroes);
      const [first, second, screen] = guests;
      async function act(page, name) {
        if (game === 'cards') await hand(page).first().click();
        await tap(page, name);
      }
      await tap(gm, 'Start a fight', 'Begin');
      for (const [index, phone] of [first, second].entries()) {
        await expect(board(phone).getByRole('heading')).toHaveText('Round 1 Your turn');
        await expect(board(screen).getByRole('heading')).toContainText(`${heroes[index]}’s turn`);
        await fighter(phone, foe).click();
        await act(phone, game === 'dice' ? 'Roll' : 'Play');
        await expect(said(screen)).toHaveText(new RegExp(`^${heroes[index]}: .* against ${foe}.*(Hit|Miss)`));
      }
      await expect(board(gm).getByRole('heading')).toContainText(`${foe}’s turn`);
      await fighter(gm, heroes[1]).click();
      await tap(gm, game === 'dice' ? 'Roll' : 'Attack');
      await button(second, 'Defend').waitFor();
      await second.reload();
      await second.getByText('Linked to the GM').waitFor();
      await act(second, 'Defend');
      await expect(said(screen)).toHaveText(new RegExp(`^${foe}: .* against ${heroes[1]}.*(Hit|Miss)`));
      await expect(board(screen).getByRole('listitem').nth(2)).toHaveText(/^\D+$/);

      await tap(gm, 'End the fight');
      await expect(screen.getByRole('log')).toContainText('The fight ends in round 1');
      for (const page of [gm, ...guests]) await expect(board(page)).toHaveCount(0);
      await stopRelay();
    },
  );
}
