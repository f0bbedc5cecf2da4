export const PAUSED_ADVICE = 'Sending is paused. To resume it, PUT {"paused": false} to /ops/dispatch.';
