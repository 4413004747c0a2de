import { testOrchestration } from './orchestration.js';

await testOrchestration(8.8);
