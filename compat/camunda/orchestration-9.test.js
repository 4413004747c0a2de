import { testOrchestration } from './orchestration.js';

await testOrchestration(9);
