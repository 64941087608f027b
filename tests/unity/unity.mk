# The C# package. Mono builds it against a stand-in for UnityEngine, and again without Unity.

UNITY_OUT := build/unity
UNITY_PACKAGES := g++ mono-mcs mono-runtime libmono-system-core4.0-cil libmono-system-numerics4.0-cil
UNITY_RUNTIME := $(wildcard unity/Runtime/*.cs unity/Runtime/*/*.cs)
UNITY_SAMPLES := $(wildcard unity/Samples~/*/*.cs)
UNITY_TESTS := $(wildcard tests/unity/suite/*.cs)
UNITY_CSHARP := $(UNITY_RUNTIME) $(UNITY_SAMPLES) $(UNITY_TESTS) $(wildcard tests/unity/*.cs)
UNITY_STEPS := $(wildcard tests/unity/steps/*.cpp)
UNITY_HEADERS := $(HEADERS) $(wildcard tests/unity/steps/*.hpp)
UNITY_CXXFLAGS := -std=c++20 -ffp-contract=off -Iinclude -Wall -Wextra -Wconversion -Wshadow -Werror
UNITY_MCS := mcs -langversion:7.2 -warn:4 -warnaserror -optimize -r:System.Numerics
UNITY_LINK := -r:$(UNITY_OUT)/UnityEngine.dll -r:$(UNITY_OUT)/Dampkit.dll
UNITY_SEED ?= 1
UNITY_FORMAT := clang-format --style=file:tests/unity/csharp.clang-format

# `arrival` is left out: near 1e4, a float that the caller keeps cannot take the last small steps.
UNITY_PROPERTIES := still-rate,moving-rate,mirror,overshoot,speed-limit,pause,long-frame,jitter

.PHONY: unity-tools test-unity test-unity-dotnet bench-unity lint-unity format-unity

unity-tools:
	@scripts/install-packages $(UNITY_PACKAGES)
	@mkdir -p $(UNITY_OUT)/plain

$(UNITY_OUT)/UnityEngine.dll: tests/unity/UnityEngine.cs | unity-tools
	$(UNITY_MCS) -t:library -out:$@ $<

$(UNITY_OUT)/Dampkit.dll: $(UNITY_RUNTIME) $(UNITY_OUT)/UnityEngine.dll
	$(UNITY_MCS) -t:library -out:$@ -doc:$(@:.dll=.xml) -d:UNITY_5_3_OR_NEWER -r:$(UNITY_OUT)/UnityEngine.dll \
	    -recurse:'unity/Runtime/*.cs'

$(UNITY_OUT)/plain/Dampkit.dll: $(UNITY_RUNTIME) | unity-tools
	$(UNITY_MCS) -t:library -out:$@ -recurse:'unity/Runtime/*.cs'

$(UNITY_OUT)/%.exe: tests/unity/%.cs $(UNITY_OUT)/Dampkit.dll
	$(UNITY_MCS) $(UNITY_LINK) -out:$@ $<

$(UNITY_OUT)/Suite.exe: $(UNITY_TESTS) $(UNITY_SAMPLES) $(UNITY_OUT)/Dampkit.dll
	$(UNITY_MCS) $(UNITY_LINK) -out:$@ -d:ENABLE_LEGACY_INPUT_MANAGER $(UNITY_TESTS) $(UNITY_SAMPLES)

$(UNITY_OUT)/Readme.dll: unity/README.md tests/unity/readme.awk $(UNITY_OUT)/Dampkit.dll
	awk -f tests/unity/readme.awk $< >$(@:.dll=.cs)
	$(UNITY_MCS) $(UNITY_LINK) -t:library -out:$@ $(@:.dll=.cs)

$(UNITY_OUT)/%.o: tests/unity/steps/%.cpp $(UNITY_HEADERS) | unity-tools
	g++ $(UNITY_CXXFLAGS) -c -o $@ $<

$(UNITY_OUT)/record-steps: $(UNITY_STEPS:tests/unity/steps/%.cpp=$(UNITY_OUT)/%.o)
	g++ -o $@ $^

# Written each time, since the seed may be another.
$(UNITY_OUT)/steps.bin: $(UNITY_OUT)/record-steps unity-tools
	$< $(UNITY_SEED) >$@

# Mono computes float expressions in float by default, and in double with -float32. The bits must not depend on it.
test-unity: cli $(addprefix $(UNITY_OUT)/,steps.bin Replay.exe Suite.exe Adapter.exe Readme.dll plain/Dampkit.dll)
	mono $(UNITY_OUT)/Suite.exe
	mono -O=-float32 $(UNITY_OUT)/Replay.exe $(UNITY_OUT)/steps.bin
	cp $(UNITY_OUT)/Replay.exe $(UNITY_OUT)/UnityEngine.dll $(UNITY_OUT)/plain
	mono $(UNITY_OUT)/plain/Replay.exe $(UNITY_OUT)/steps.bin
	build/dampkit check --command "mono $(UNITY_OUT)/Adapter.exe" --only $(UNITY_PROPERTIES)

# The netstandard2.1 project, on .NET 8 or later. It needs `dotnet` on the path, which Debian does not package.
test-unity-dotnet: $(addprefix $(UNITY_OUT)/,steps.bin Replay.exe)
	dotnet build unity/DotNet~ -c Release -warnaserror --disable-build-servers --artifacts-path $(UNITY_OUT)/artifacts \
	    -o $(UNITY_OUT)/dotnet
	cp $(UNITY_OUT)/Replay.exe $(UNITY_OUT)/UnityEngine.dll tests/unity/Replay.runtimeconfig.json $(UNITY_OUT)/dotnet
	dotnet $(UNITY_OUT)/dotnet/Replay.exe $(UNITY_OUT)/steps.bin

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
