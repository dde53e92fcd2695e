import { createContext } from 'react';

/** True while a bar has a Recap button, so that a small screen can leave the recap off the stage. */
export const RecapAside = createContext(false);
