// A test or a setup file needs this one import. The driver itself uses only the model and the transcripts.
@_exported import HeadlessUIKit
@_exported import TouchChecks
@_exported import TouchGenerators
@_exported import TouchTraces
@_exported import TouchTranscripts
