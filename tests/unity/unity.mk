# The C# package. Roslyn builds it against a stand-in for UnityEngine, and again without Unity. Mono and .NET run it.

UNITY_OUT := build/unity
UNITY_RUNTIME := $(wildcard unity/Runtime/*.cs unity/Runtime/*/*.cs)
UNITY_SAMPLES := $(wildcard unity/Samples~/*/*.cs)
UNITY_TESTS := $(wildcard tests/unity/suite/*.cs)
UNITY_CSHARP := $(UNITY_RUNTIME) $(UNITY_SAMPLES) $(UNITY_TESTS) $(wildcard tests/unity/*.cs tests/unity/console/*.cs)
UNITY_LINK := -r:$(UNITY_OUT)/UnityEngine.dll -r:$(UNITY_OUT)/Dampkit.dll
UNITY_SEED ?= 1
UNITY_FORMAT := clang-format --style=file:tests/unity/csharp.clang-format

# `arrival` is left out: near 1e4, a float that the caller keeps cannot take the last small steps.
UNITY_PROPERTIES := still-rate,moving-rate,mirror,overshoot,speed-limit,pause,long-frame,jitter

ON_DOTNET := scripts/dotnet exec --runtimeconfig tests/unity/runtimeconfig.json

.PHONY: dotnet-sdk unity-tools record-tools test-unity test-unity-dotnet bench-unity lint-unity format-unity

dotnet-sdk:
	@scripts/csc -version >/dev/null 2>&1 || scripts/install-from-conda-forge build/dotnet dotnet-sdk=8

# Debian has Mono's netstandard.dll in mono-devel.
unity-tools: dotnet-sdk
	@scripts/install-packages mono-devel
	@mkdir -p $(UNITY_OUT)

record-tools:
	@scripts/install-packages $(BUILD_PACKAGES)

$(UNITY_OUT)/UnityEngine.dll: tests/unity/UnityEngine.cs | unity-tools
	scripts/csc -t:library -out:$@ $<

$(UNITY_OUT)/Dampkit.dll: $(UNITY_RUNTIME) $(UNITY_OUT)/UnityEngine.dll
	scripts/csc -t:library -out:$@ -doc:$(@:.dll=.xml) -d:UNITY_5_3_OR_NEWER -r:$(UNITY_OUT)/UnityEngine.dll \
	    -recurse:'unity/Runtime/*.cs'

$(UNITY_OUT)/plain/Dampkit.dll: $(UNITY_RUNTIME) unity/DotNet~/Dampkit.csproj | unity-tools
	scripts/dotnet build unity/DotNet~ -c Release -warnaserror --verbosity quiet --disable-build-servers \
	    --artifacts-path $(abspath $(UNITY_OUT))/artifacts -o $(@D)
	@touch $@

$(UNITY_OUT)/plain/Replay.exe: $(UNITY_OUT)/Replay.exe $(UNITY_OUT)/plain/Dampkit.dll
	cp $< $(UNITY_OUT)/UnityEngine.dll $(@D)

$(UNITY_OUT)/%.exe: tests/unity/%.cs $(UNITY_OUT)/Dampkit.dll
	scripts/csc $(UNITY_LINK) -out:$@ $(filter %.cs,$^)

$(UNITY_OUT)/Replay.exe $(UNITY_OUT)/Suite.exe: tests/unity/ClockOverloads.cs

$(UNITY_OUT)/Suite.exe: $(UNITY_TESTS) $(UNITY_SAMPLES) $(UNITY_OUT)/Dampkit.dll
	scripts/csc $(UNITY_LINK) -out:$@ -d:ENABLE_LEGACY_INPUT_MANAGER $(filter %.cs,$^)

$(UNITY_OUT)/Readme.dll: unity/README.md unity/Documentation~/index.md tests/unity/readme.awk $(UNITY_OUT)/Dampkit.dll
	awk -f tests/unity/readme.awk $(filter %.md,$^) >$(@:.dll=.cs)
	scripts/csc $(UNITY_LINK) -t:library -out:$@ $(@:.dll=.cs)

$(UNITY_OUT)/record-steps: record-tools
	$(call build,unity,record-steps)

# Written each time, since the seed may be another.
$(UNITY_OUT)/steps.bin: $(UNITY_OUT)/record-steps record-tools
	$< $(UNITY_SEED) >$@

# Mono computes float expressions in float by default, and in double with -float32. The bits must not depend on it.
test-unity: cli $(addprefix $(UNITY_OUT)/,steps.bin Suite.exe Adapter.exe Readme.dll plain/Replay.exe)
	mono $(UNITY_OUT)/Suite.exe
	mono -O=-float32 $(UNITY_OUT)/Replay.exe $(UNITY_OUT)/steps.bin
	mono $(UNITY_OUT)/plain/Replay.exe $(UNITY_OUT)/steps.bin
	build/dampkit check --command "mono $(UNITY_OUT)/Adapter.exe" --only $(UNITY_PROPERTIES)

test-unity-dotnet: $(addprefix $(UNITY_OUT)/,steps.bin Suite.exe plain/Replay.exe)
	$(ON_DOTNET) $(UNITY_OUT)/Suite.exe
	$(ON_DOTNET) $(UNITY_OUT)/Replay.exe $(UNITY_OUT)/steps.bin
	$(ON_DOTNET) $(UNITY_OUT)/plain/Replay.exe $(UNITY_OUT)/steps.bin
	tests/unity/console/run

bench-unity: $(UNITY_OUT)/Benchmark.exe
	mono $<
	@echo "With float expressions computed in double:"
	mono -O=-float32 $<

lint-unity: $(addprefix $(UNITY_OUT)/,Replay.exe Suite.exe Adapter.exe Benchmark.exe plain/Dampkit.dll)
	@scripts/install-packages clang-format
	@$(UNITY_FORMAT) --dry-run --Werror $(UNITY_CSHARP)

format-unity:
	@$(UNITY_FORMAT) -i $(UNITY_CSHARP)
	tests/unity/add-meta-files
