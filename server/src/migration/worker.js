// Starts a thread when Uptag runs from its TypeScript source. A build has thread.ts, bundled, under this name.
import { register } from 'tsx/esm/api';

register();
await import('./thread.ts');
