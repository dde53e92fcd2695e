import { fighting, recruit } from '../table/fight';
import { edit, sit } from '../table/sit';
import { button, expect, group, log, openRecords, tap, test } from './app';

const [HERO, FOE, MIGHT] = ['שרה', 'גוליית', 'כוח'];

/** Where each piece of text is first drawn in an element, from the left. */
const leftsOf = (locator, pieces) =>
  locator.evaluate((element, wanted) => {
    const nodes = [];
    for (const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT); walker.nextNode();)
      if (!walker.currentNode.parentElement.closest('.sr-only')) nodes.push(walker.currentNode);
    return wanted.map((piece) => {
      const node = nodes.find(({ data }) => data.includes(piece));
      const range = new Range();
      range.setStart(node, node.data.indexOf(piece));
      range.setEnd(node, node.data.indexOf(piece) + piece.length);
      return range.getBoundingClientRect().left;
    });
  }, pieces);

async function expectInOrder(locator, ...pieces) {
  const lefts = await leftsOf(locator, pieces);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
}

test('with Hebrew names the attacker is drawn before the target, and dice stay whole', async ({ page }) => {
  const at = sit('dice');
  const foe = at.table.roster[2].id;
  at.send(edit('wren', 'name', HERO)).send(edit(foe, 'name', FOE));
  for (const { id } of at.sheet('wren').attributes) at.send(edit('wren', 'name', MIGHT, 'attributes', id));
  for (const who of ['wren', foe])
    for (const list of ['skills', 'modifiers'])
      for (const { id } of at.sheet(who)[list])
        at.send(edit(who, 'name', list === 'skills' ? 'לחימה' : 'חרב', list, id));
  fighting(at, { recruits: [recruit('wren'), recruit(foe)] });
  await openRecords(page, at.records);
  await button(group(page, 'Fight'), new RegExp(`^${FOE},`)).click();
  const pool = page.getByText(new RegExp(`${MIGHT}.? · \\d+d`));
  await expectInOrder(pool, HERO, MIGHT, /\d+d\d+/.exec(await pool.textContent())[0]);
  await tap(page, 'Roll');
  const attack = log(page).filter({ hasText: '→' });
  await expect(attack).toBeVisible();
  await expectInOrder(attack, HERO, '→', FOE);
});
