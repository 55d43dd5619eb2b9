// The setup file of the projects in vitest.config.ts that run main's tests as another system.
Object.defineProperty(process, 'platform', { value: process.env['TEST_PLATFORM'] })
