import { Copy } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { Notices } from '../../store/device/notices';
import { Button } from './Button';
import { Labelled } from './Labelled';
import { useStore } from './stores';

/** A longer link makes a code too fine for a phone to read off a screen. */
const LONGEST_IN_CODE = 1500;

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={`QR code: ${label}`}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`mx-auto w-full rounded-xl border bg-white forced-color-adjust-none ${size > 56 ? 'max-w-sm' : 'max-w-56'}`}
    >
      <path d={path} />
    </svg>
  );
}

/** A link as a QR code, where it fits, and as text to copy. */
export function SharedLink({
  label,
  link,
  noun = 'link',
}: {
  label: string;
  link: string;
  noun?: 'link' | 'code';
}): ReactNode {
  const notices = useStore(Notices);
  return (
    <div className="space-y-3">
      {link.length <= LONGEST_IN_CODE ? (
        <QrCode text={link} label={label} />
      ) : (
        <p className="hint">This is too long for a QR code. Send the link or the file.</p>
      )}
      <div className="flex items-end gap-2">
        <Labelled label={label} className="flex-1">
          {(id) => <input id={id} readOnly className="field" value={link} onFocus={({ target }) => target.select()} />}
        </Labelled>
        {'clipboard' in navigator && (
          <Button
            icon={Copy}
            onClick={() =>
              navigator.clipboard.writeText(link).then(
                () => notices.tell(noun === 'link' ? 'Link copied.' : 'Code copied.'),
                () => notices.tell(`Select the ${noun}, then copy it.`),
              )
            }
          >
            Copy
          </Button>
        )}
      </div>
    </div>
  );
}
