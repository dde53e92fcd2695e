import { expect, test } from 'vitest';
import { characterLink } from '../../../src/storage/files/character-link';
import { characterFile } from '../../../src/storage/files/file-format';
import { previewFile } from '../../../src/store/library/preview';
import { edit, sit } from '../../table/sit';
import { refusalText } from '../../../src/table/model/refusal';

const other = await characterLink('https://example.org/', { sheet: sit('dice').sheet('bram') });
const sheet = sit('dice')
  .send(edit('wren', 'notes', `Friend: ${other}\n\`\`\`\n{"app": "saga-table"}\n\`\`\``))
  .sheet('wren');
const file = characterFile({ sheet, wounds: 0, trumps: [] });
const json = JSON.stringify(file, null, 2);
const link = await characterLink('https://example.org/', file);
const wrapped = link.replace(/.{72}/g, '$&\r\n');
const FENCE = '```';

test.each([
  ['a link after words', `Here is Wren: ${link}`],
  ['a link before a full stop', `${link}.`],
  ['a link in a sentence', `Try {this} (${link}), and tell me`],
  ['a link above more lines', `${link}\nThanks\nAna\nx`],
  ['a Markdown link', `[${link}](${link})`],
  ['a link in angle brackets', `<${link}>`],
  ['a wrapped link', `Hello,\n${wrapped}. Bye`],
  ['a wrapped link above a name', `${wrapped}\nAna`],
  ['a file that quotes a link', json],
  ['a fence', `${FENCE}json\n${json}\n${FENCE}`],
  ['a fence among words', `Sure {name}:\r\n~~~\r\n${json}\r\n~~~\r\nEnjoy :}`],
  ['a fence on one line', `${FENCE}${JSON.stringify(file)}${FENCE}`],
  ['a file before words', `${json}\nSent from my phone`],
])('%s is read', async (_, text) => {
  expect(await previewFile(text)).toEqual(file);
});

test.each([
  ['two links', `${link} and ${other}`, '2 character links'],
  ['two files', `${FENCE}\n${json}\n${FENCE}\n${FENCE}\n${json}\n${FENCE}`, '2 files'],
  ['a cut-off link', `See ${link.slice(0, -9)}.`, 'cut off'],
  ['a cut-off fence', `${FENCE}json\n${json.slice(0, 900)}`, 'cut off'],
  [
    'a skill with no such attribute',
    json.replace('"attributeId": "agility"', '"attributeId": "luck"'),
    'skills 1 › attributeId is “luck”, but Swordplay needs one of the sheet’s attributes: “might”',
  ],
  [
    'a modifier with no such skill',
    JSON.stringify({ ...file, sheet: { ...sheet, modifiers: [{ ...sheet.modifiers[0], skillIds: ['flying'] }] } }),
    'modifiers 1 › skillIds has “flying”',
  ],
])('%s is refused with the cause', async (_, text, cause) => {
  expect(refusalText((await previewFile(text)).refusal)).toContain(cause);
});
