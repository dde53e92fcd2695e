import { fileURLToPath } from 'node:url';
import { parseOptions, USAGE } from './options';
import { startServer } from './server';

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else {
    const { origin, lan } = await startServer(fileURLToPath(new URL('../dist', import.meta.url)), options);
    console.log(`Saga Table is ready at ${origin}`);
    if (lan.length > 0)
      console.log(`Players join through "Invite players". This machine is on the network as ${lan.join(', ')}`);
  }
} catch (error) {
  console.error(`saga-table: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
