import { parseArgs } from 'node:util';
import { relayAddress } from '../link/protocol/relay-address';

/** Browsers keep data by port, so this one must not change. */
const DEFAULT_PORT = 7242;

export const USAGE = `Usage: saga-table [options]

  --port N      Port to listen on (default ${DEFAULT_PORT})
  --host H      Address to listen on (default: all, so that phones can join)
  --cert FILE   Certificate for https, with --key
  --key FILE    Private key for https, with --cert
  --redis URL   Share tables with other relay processes through Redis
  --origins A,B Relay only for this server's own pages and those at these origins (default: any)
  --help        Show this text`;

export interface Options {
  port: number;
  host?: string;
  cert?: string;
  key?: string;
  redis?: string;
  origins?: string[];
  help?: boolean;
}

function parseOrigin(text: string): string {
  const address = text.includes('://') && relayAddress(text);
  if (!address)
    throw new Error(`--origins takes origins such as https://app.example, with commas between, not “${text}”.`);
  return new URL(address).origin;
}

export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { port: text, host: text, cert: text, key: text, redis: text, origins: text, help: { type: 'boolean' } },
  });
  const port = values.port ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port must be a whole number from 0 to 65535, not “${port}”.`);
  if (!values.cert !== !values.key) throw new Error('--cert and --key go together: give both for https.');
  return { ...values, port: Number(port), origins: values.origins?.split(',').map(parseOrigin) };
}
