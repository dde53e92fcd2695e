import { followAddress } from './store/address';

import './ui/styles.css';

// This file and its imports leave React out, so they arrive first and open the table meanwhile.
followAddress(import('./ui/draw'));
